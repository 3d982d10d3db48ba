-- Registers Widthwise's functions for this session. The jar must be in auxlib, or added
-- first with ADD JAR. To register them for everyone, once, use install.hql.

CREATE TEMPORARY FUNCTION list_agg      AS 'io.widthwise.hive.functions.ListAgg';
CREATE TEMPORARY FUNCTION ordered_array AS 'io.widthwise.hive.functions.OrderedArray';
CREATE TEMPORARY FUNCTION pivot_agg     AS 'io.widthwise.hive.functions.PivotAgg';
CREATE TEMPORARY FUNCTION pivot_map     AS 'io.widthwise.hive.functions.PivotMap';
CREATE TEMPORARY FUNCTION split_rows    AS 'io.widthwise.hive.functions.SplitRows';
CREATE TEMPORARY FUNCTION split_columns AS 'io.widthwise.hive.functions.SplitColumns';
CREATE TEMPORARY FUNCTION zip_rows      AS 'io.widthwise.hive.functions.ZipRows';
CREATE TEMPORARY FUNCTION unpivot_rows  AS 'io.widthwise.hive.functions.UnpivotRows';
