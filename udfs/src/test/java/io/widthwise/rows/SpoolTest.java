package io.widthwise.rows;

import static io.widthwise.rows.Rows.assertRefused;
import static io.widthwise.rows.Rows.bytes;
import static io.widthwise.rows.Rows.read;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpoolTest {
  private static final String LAYOUT = "records=spool, no int 1-3, name 5-10, sal int 12-14";
  private static final String STRINGS = LAYOUT.replace(" int", "");
  private static final String HEADING = " NO NAME   SAL\n--- ------ ---\n";
  private static final String WRAPPED = " NO NAME\n--- ------\nSAL\n---\n";
  private static final String ADA = "  1 ADA    800\n";
  private static final String BO = "  2 张三\n";

  @ParameterizedTest
  @ValueSource(
      strings = {
        ADA + BO,
        HEADING + ADA + BO + "\n2 rows selected.\n\nElapsed: 00:00:00.01\n",
        "SQL> select *\n  2  from t\n  3  /\n\n" + HEADING + ADA + BO + "SQL> spool off\n",
        "SQL> r\n  1  select *\n  2* from t\n" + ADA + BO,
        "SQL> select * from t;\n" + ADA + BO + "已选择 2 行。\n已用时间:  00: 00: 00.01\n",
        "10:15:00 SCOTT@orcl> @report\n" + ADA + BO,
        "\n" + HEADING + ADA + "\n" + HEADING + BO,
        "\f" + HEADING + ADA + "\f" + HEADING + BO,
        HEADING + ADA + HEADING + BO,
        " NO NAME   SAL\n" + ADA + "\n NO NAME   SAL\n" + BO,
        ADA + "\n" + HEADING + BO,
        ADA + HEADING + BO,
        HEADING + ADA + "\n ID WHO    PAY\n--- ------ ---\n" + BO,
        "\nSat Jan 02 page 1\n   Our Staff\n\n"
            + HEADING
            + ADA
            + "\nSat Jan 02 page 2\n   Our Staff\n\n"
            + HEADING
            + BO,
        "Job: CLERK\n" + HEADING + ADA + "\nJob: MANAGER\n" + HEADING + BO,
        "Emp\n" + HEADING + ADA + "Emp\n" + HEADING + BO,
        " NO|NAME  |SAL\n---|------|---\n  1|ADA   |800\n  2|张三  |\n",
        "\n" + WRAPPED + "  1 ADA\n800\n\n  2 张三\n\n\n\n2 rows selected.\n",
        "\n" + WRAPPED + "  1 ADA\n\n" + WRAPPED + "800\n\n\n" + WRAPPED + "  2 张三\n",
        "\nStaff, page 1\n" + WRAPPED + "  1 ADA\n800\n\n\nStaff, page 2\n" + WRAPPED + BO + "\n\n",
        WRAPPED + "  1 ADA\n800\n  2 张三\n\n"
      })
  void onlyTheRowsAreLeft(String spool) {
    assertThat(read(LAYOUT, spool)).containsExactly("1|ADA|800", "2|张三|~");
    assertThat(read(STRINGS, spool)).containsExactly("1|ADA|800", "2|张三|~");
    String padded = spool.replace("\n", "    \r\n");
    for (String charset : new String[] {"GBK", "UTF-16LE"}) {
      assertThat(read("charset=" + charset + "," + LAYOUT, bytes(padded, charset)))
          .containsExactly("1|ADA|800", "2|张三|~");
    }
  }

  @Test
  void rowsThatLookLikeSomethingElseAreKept() {
    String one = "records=spool, v 1-9";
    assertThat(read(one, "V\n---------\nV\n--\nSQL\n2 rows\nERROR:\n-5\n"))
        .containsExactly("V", "--", "SQL", "2 rows", "ERROR:", "-5");
    assertThat(read(STRINGS, "SQL> select * from t;\n  2  BO\n")).containsExactly("2|BO|~");
    assertThat(read(STRINGS, HEADING + " NO NAME   SAL\n" + ADA)).hasSize(2);
  }

  @Test
  void aWrappedRowMayStartWithALineOfNulls() {
    assertThat(read(LAYOUT, WRAPPED + "\n800\n\n  2\n\n\n")).containsExactly("~|~|800", "2|~|~");
  }

  @Test
  void anErrorFromOracleFailsWhateverOnErrorSays() {
    assertRefused(LAYOUT, HEADING + ADA + "ERROR:\nORA-01555: snapshot too old\n", "ORA-01555");
    assertRefused("on.error=skip," + LAYOUT, ADA.repeat(99) + "SP2-0042: unknown\n", "incomplete");
    assertRefused(
        LAYOUT,
        "SQL> select * from x;\nselect * from x\n     *\nERROR at line 1:\nORA-00942: no\n",
        "ORA-00942");
  }

  @Test
  void aFieldMustAgreeWithTheRuler() {
    assertRefused("records=spool, name 5-9", HEADING + ADA, "name (5-9)", "ruler", "5-10");
    assertRefused("records=spool, x 20-21", HEADING + ADA, "ruler");
    assertRefused(LAYOUT, HEADING + ADA + "\nA    B\n---- -----\n", "offset 46", "ruler");
    assertThat(read("records=spool, name 4-11, rest 12-", HEADING + ADA))
        .containsExactly("ADA|800");
  }

  @Test
  void aValueThatOverflowsItsColumnIsNotTakenForARow() {
    assertRefused(LAYOUT, HEADING + "  1 ADA LO 800\n    VELACE\n\n" + BO, "wider columns");
    assertRefused(LAYOUT, WRAPPED + "  1 ADA\n800\n\n  2 BO\n9\n9\n", "LINESIZE");
    assertThat(read(LAYOUT, HEADING + ADA + "    BO\n\n2 rows selected.\n")).hasSize(2);
  }

  @Test
  void otherTextIsData() {
    assertRefused(LAYOUT, HEADING + ADA + "Session altered.\n", "field no");
  }
}
