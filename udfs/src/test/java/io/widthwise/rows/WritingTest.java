package io.widthwise.rows;

import static io.widthwise.rows.Rows.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.widthwise.WidthwiseException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WritingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ':',
      textBlock =
          """
          b 5-7, a int 1-3                       : x|7         : '  7 x  '
          a int 1-5 pad=0                        : -12         : -0012
          a int 1-3 align=left, b 4-6 align=right pad=* : 7|x  : 7  **x
          a decimal(9,2) 1-7 scale=2 pad=0       : 123.45      : 0012345
          a decimal(9,2) 1-6                     : 800         : 800.00
          a decimal(9,2) 1-5                     : 12500       : 12500
          a decimal(9,2) 1-3                     : -0.5        : -.5
          a int 1-3 scale=-3                     : 12000       : ' 12'
          a double 1-12                          : 1.0E10      : ' 10000000000'
          a double 1-8                           : 1.0E100     : ' 1.0E100'
          a int 1-9 format="#,##0"               : 1234        : '    1,234'
          a date 1-10, b date 11-18              : 1980-12-17|0001-01-01 : 1980-12-1700010101
          a date 1-9 format=dd-MMM-yy            : 1980-12-17  : 17-Dec-80
          a boolean 1, b boolean 2-6             : true|false  : Tfalse
          a int 1-5 null=-9999 null=x, b 6-7     : ~|~         : '-9999  '
          unit=columns, a 1-5, b 6-              : 张三|rest   : 张三 rest
          n int 1, v int 2 repeat=3 count=n, z 5 : 2|[1;~]|z   : 21  z
          """)
  void writes(String layout, String row, String line) {
    assertThat(new String(write(layout, row), UTF_8)).isEqualTo(line + "\n");
  }

  @Test
  void framesRecords() {
    assertThat(write("line.end=crlf, a 1", "x")).asString().isEqualTo("x\r\n");
    assertThat(write("records=fixed record.length=3, a 1", "x", "~"))
        .asString()
        .isEqualTo("x     ");
    assertThat(write("records=rdw, a 1", "x")).asHexString().isEqualTo("0005000078");
    assertThat(write("charset=UTF-16, a 1", "x", "y"))
        .asHexString()
        .isEqualTo("FEFF0078000A0079000A");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ':',
      textBlock =
          """
          a int 1-3                            : 1234       : "1234" to field a (1-3)
          unit=columns, a 1-3                  : 张三       : needs 4
          charset=ISO-8859-1, a 1-3            : 张         : ISO-8859-1
          charset=Shift_JIS, a 1-3             : ¥          : Shift_JIS
          a int 1-5 null=-9999                 : -9999      : null text
          a int 1-3 null=000 pad=0             : 0          : null text
          a 1-3 null=x                         : ' x'       : null text
          a 1-3 pad=*                          : a*         : pad character
          a 1-3 trim=none                      : a          : full width
          a 1-3 trim=none, b 4                 : ~|x        : null text
          a varchar(1) 1-3                     : ab         : varchar(1)
          a binary 1-3                         : 61         : exactly 3
          a 1, b int 2                         : |~         : blank line
          a decimal(5,2) 1-5 scale=1           : 1.25       : scale=1
          a decimal(5,2) 1-5 format=0.0        : 1.25       : 0.0
          a date 1-6 format=yyMMdd             : 1949-01-01 : century.start
          a 1 repeat=2                         : [x]        : 2 elements
          a 1 repeat=2, b 3                    : ~|x        : 2 elements
          n int 1, a 2 repeat=2 count=n        : 2|[x]      : n says
          records=fixed record.length=2, a 1-2 : 张         : record.length
          a 1-2, b 2-3                         : x|y        : overlaps
          a 1, r @record                       : x|y        : @ field
          records=spool, a 1                   : x          : spool
          match=1=x, a 1                       : x          : match
          header.lines=1, a 1                  : x          : header
          """)
  void refusesWhatWouldNotReadBack(String layout, String row, String words) {
    assertThatThrownBy(() -> write(layout, row))
        .isInstanceOf(WidthwiseException.class)
        .hasMessageContainingAll("Cannot write", words);
  }

  @Test
  void refusesWhatWouldBreakOrShiftALine() {
    for (String text : new String[] {"a\nb", "a\rb", "\uFEFFa", "\fa"}) {
      assertThatThrownBy(() -> write("a 1-3", text)).hasMessageContaining("Cannot write");
    }
    assertThatThrownBy(() -> write("tabs=8, a 1-3", "a\tb")).hasMessageContaining("no tab");
    assertThatThrownBy(() -> write("charset=IBM037, a 1-3", "a\u0085"))
        .hasMessageContaining("break");
    assertThatThrownBy(() -> write("unit=columns, a 1, b 2", "e|\u0301x"))
        .hasMessageContaining("width");
  }
}
