-- Registers Widthwise's functions for good, in the current database. Other databases
-- reach them by its name, as in default.list_agg(...). Run it again after replacing the jar.
--
--   beeline -u URL --hivevar jar=hdfs:///apps/widthwise/widthwise.jar -f install.hql

-- Fails on a wrong path, before any function is dropped.
ADD JAR ${hivevar:jar};

DROP FUNCTION IF EXISTS list_agg;
CREATE FUNCTION list_agg AS 'io.widthwise.hive.functions.ListAgg'
  USING JAR '${hivevar:jar}';

DROP FUNCTION IF EXISTS ordered_array;
CREATE FUNCTION ordered_array AS 'io.widthwise.hive.functions.OrderedArray'
  USING JAR '${hivevar:jar}';

DROP FUNCTION IF EXISTS pivot_agg;
CREATE FUNCTION pivot_agg AS 'io.widthwise.hive.functions.PivotAgg'
  USING JAR '${hivevar:jar}';

DROP FUNCTION IF EXISTS pivot_map;
CREATE FUNCTION pivot_map AS 'io.widthwise.hive.functions.PivotMap'
  USING JAR '${hivevar:jar}';

DROP FUNCTION IF EXISTS split_rows;
CREATE FUNCTION split_rows AS 'io.widthwise.hive.functions.SplitRows'
  USING JAR '${hivevar:jar}';

DROP FUNCTION IF EXISTS zip_rows;
CREATE FUNCTION zip_rows AS 'io.widthwise.hive.functions.ZipRows'
  USING JAR '${hivevar:jar}';

DROP FUNCTION IF EXISTS unpivot_rows;
CREATE FUNCTION unpivot_rows AS 'io.widthwise.hive.functions.UnpivotRows'
  USING JAR '${hivevar:jar}';

DROP FUNCTION IF EXISTS split_columns;
CREATE FUNCTION split_columns AS 'io.widthwise.hive.functions.SplitColumns'
  USING JAR '${hivevar:jar}';
