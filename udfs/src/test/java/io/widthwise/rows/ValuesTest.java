package io.widthwise.rows;

import static io.widthwise.rows.Rows.assertRefused;
import static io.widthwise.rows.Rows.read;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValuesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '\'',
      textBlock =
          """
          int 2-                      | '  007 '               | 7
          int 2-                      | +7                     | 7
          int 2-                      | 7-                     | -7
          int 2-                      | -0                     | 0
          int 2-                      | 12.00                  | 12
          int 2-                      | -2147483648            | -2147483648
          int 2- scale=-3             | 12                     | 12000
          int 2- null=-9999 null=n/a  | ' n/a'                 | ~
          int 2-7 pad=*               | ***-12                 | -12
          bigint 2-                   | 1.2E+10                | 12000000000
          bigint 2-                   | -9223372036854775808   | -9223372036854775808
          bigint 2-                   | 0000000000000000000001 | 1
          tinyint 2-                  | -128                   | -128
          decimal(5,2) 2-             | .5                     | 0.50
          decimal(5,2) 2-             | 5.                     | 5.00
          decimal(5,2) 2-             | 1.500                  | 1.50
          decimal(5,2) 2- scale=2     | 0012345                | 123.45
          decimal(5,2) 2- scale=2     | 12.5                   | 12.50
          decimal(2,2) 2-             | 0                      | 0.00
          decimal(38,30) 2-           | -1.5                   | -1.500000000000000000000000000000
          decimal(38,0) 2-            | 1e37                   | 10000000000000000000000000000000000000
          double 2-                   | 0.1                    | 0.1
          double 2-                   | -0.0                   | -0.0
          double 2-                   | 1.7976931348623157e308 | 1.7976931348623157E308
          double 2-                   | -Infinity              | -Infinity
          double 2- scale=1           | 123                    | 12.3
          float 2-                    | 16777217.1             | 1.6777218E7
          float 2-                    | NaN                    | NaN
          int 2- format="#,##0"       | 1,234,567              | 1234567
          int 2- format="#,##0"       | +1234                  | 1234
          int 2- format="#,##0;(#)"   | (1,234)                | -1234
          decimal(9,2) 2- format="$#,##0.00" | -$1,234.50      | -1234.50
          decimal(9,2) 2- locale=de-DE | 1.234,5               | 1234.50
          decimal(9,2) 2- locale=fr-FR | -1 234,5              | -1234.50
          decimal(9,3) 2- format=0.0% | 12.5%                  | 0.125
          boolean 2-                  | YeS                    | true
          boolean 2-                  | f                      | false
          boolean 2-                  | 1                      | true
          string 2-                   | ' a b '                | a b
          string 2-6 trim=left        | ' a'                   | 'a   '
          string 2-6 trim=right       | ' a   '                | ' a'
          string 2-4 trim=none        | '   '                  | '   '
          string 2-4 trim=none        | ''                     | ~
          string 2-6 pad=_            | a_b__                  | a_b
          varchar(2) 2-               | 𠮷田                   | 𠮷田
          binary 2-4                  | 'a  '                  | 612020
          binary 2-4                  | '   '                  | ~
          date 2-                     | 1980/2/7               | 1980-02-07
          date 2-                     | 17-Dec-1980            | 1980-12-17
          date 2-                     | 17 december 80         | 1980-12-17
          date 2-                     | 17DEC1980              | 1980-12-17
          date 2-                     | 20-2月 -81             | 1981-02-20
          date 2-                     | 1980年12月17日         | 1980-12-17
          date 2-                     | 0001-01-01 00:00:00    | 0001-01-01
          date 2- format=dd/MM/yy     | 03/04/50               | 1950-04-03
          date 2- format=yyMMdd       | 490403                 | 2049-04-03
          date 2- format=yyyyDDD      | 2024060                | 2024-02-29
          date 2- format=yyyyMM       | 202402                 | 2024-02-01
          date 2- format=dd-MMM-yyyy  | 03-APR-2020            | 2020-04-03
          date 2- format="d MMMM y" locale=de | 3 März 2020    | 2020-03-03
          timestamp 2-                | 1969-12-31T23:59:59.5  | 1969-12-31 23:59:59.5
          timestamp 2-                | 19801217134500         | 1980-12-17 13:45:00
          timestamp 2-                | 1980-12-17-13.45.00.000001 | 1980-12-17 13:45:00.000001
          timestamp 2-                | 17-DEC-80 12.30.00.000000 AM | 1980-12-17 00:30:00
          timestamp 2-                | 17-12月-80 01.30.00 下午 | 1980-12-17 13:30:00
          timestamp 2-                | 1980-12-17             | 1980-12-17 00:00:00
          timestamp 2- format=yyyyMMddHHmmXX | 198012170100+0200 | 1980-12-16 23:00:00
          """)
  void reads(String field, String text, String value) {
    assertThat(read("k 1, v " + field, "k" + text)).containsExactly("k|" + value);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          int 1-                    | 80 0                 | a number
          int 1-                    | -                    | a number
          int 1-                    | -1-                  | a number
          int 1-                    | １２                 | a number
          int 1-                    | NaN                  | a number
          int 1-                    | '#####'              | wider
          int 1-                    | 1,234                | format=
          int 1-                    | 1.5                  | whole number
          int 1-                    | 2147483648           | larger type
          int 1-                    | 1E99999999           | larger type
          int 1-                    | 1E-99999999          | whole number
          int 1-6                   | '   8'               | ends inside
          tinyint 1-                | 128                  | fits tinyint
          bigint 1-                 | 9223372036854775808  | fits bigint
          decimal(5,2) 1-           | 1000                 | fits decimal(5,2)
          decimal(5,2) 1-           | 1.005                | 2 decimals
          decimal(20,2) 1-          | 1000000000000000000  | fits decimal(20,2)
          float 1-                  | 1e39                 | fits float
          double 1-                 | 1e-400               | fits double
          double 1-                 | 1d                   | a number
          int 1- format="#,##0"     | 12,34                | '#,##0'
          int 1- format="#,##0"     | 1,234x               | '#,##0'
          double 1- locale=de-DE    | 1.5                  | de-DE
          boolean 1-                | ja                   | true, false
          varchar(2) 1-             | abc                  | varchar(2)
          date 1-                   | 03/04/2020           | format=
          date 1-                   | 80-12-17             | format=
          date 1-                   | 2023-02-29           | calendar
          date 1-                   | 00000000             | null=
          date 1-                   | 0000-01-01           | year from 1
          date 1-                   | 17-DEZ-80            | locale
          date 1-                   | 1980-12-17 10:00     | timestamp
          date 1-                   | 1980-12/17           | such as
          date 1- format=dd/MM/yyyy | 30/02/2020           | real date
          date 1- format=dd/MM/yyyy | 03/02/20             | real date
          date 1- format=dd/MM/yyyy | 03/02/2020x          | real date
          timestamp 1-              | 1980-12-17 24:00:00  | clock
          timestamp 1-              | 1980-12-17 10:00:00Z | such as
          """)
  void refuses(String field, String text, String words) {
    assertRefused("v " + field, text, "in.txt", "offset 0", "field v", text, words);
  }

  @Property(tries = 3000, seed = "12")
  void aNumberIsReadWhereverItStandsInAFieldOfAnyWidth(@ForAll long seed) {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder();
    for (int run = 0; run < 4; run++) {
      String characters = Sample.pick(random, " ", " \0", "0123456789", "0123456789", "12.", "/:0");
      for (int count = random.nextInt(run == 0 ? 10 : 4); count > 0; count--) {
        text.append(characters.charAt(random.nextInt(characters.length())));
      }
    }
    text.append(Sample.pick(random, "7", "0", " "));
    String content = text.toString().trim();
    boolean isNumber = content.matches("\\d+\\.?\\d*|\\.\\d+");
    String expected = isNumber ? new BigDecimal(content).setScale(19).toPlainString() : "~";
    String layout = "on.error=null, k 1, v decimal(38,19) 2-%d, z +1".formatted(text.length() + 1);
    assertThat(read(layout, "9" + text + "9"))
        .as("'%s'", text)
        .containsExactly("9|" + expected + "|9");
  }
}
