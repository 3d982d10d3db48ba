-- From ten-column lines, a line per piece of the list in column 9, beside columns 1 to 4 and 10.
--
--   beeline -u URL -i functions.hql -f wide_to_long.hql \
--     --hivevar input=FOLDER --hivevar output=NEW_FOLDER

-- Hive would create a missing input and overwrite an existing output, so stop here on either.
dfs -ls -d '${hivevar:input}';
dfs -mkdir -p '${hivevar:output}/..';
dfs -mkdir '${hivevar:output}';

-- Whole lines: a delimited table would take \N for NULL and fill a short line with NULLs.
CREATE TEMPORARY EXTERNAL TABLE wide_to_long_input
ROW FORMAT SERDE 'io.widthwise.hive.FixedWidthSerDe'
WITH SERDEPROPERTIES ('layout' = 'line string 1- trim=none')
STORED AS INPUTFORMAT 'io.widthwise.hive.FixedWidthInputFormat'
         OUTPUTFORMAT 'io.widthwise.hive.FixedWidthOutputFormat'
LOCATION '${hivevar:input}';

-- OUTER keeps a record whose list is empty.
WITH records AS (
  SELECT split_columns(line, '\t', 10) AS (c1, c2, c3, c4, c5, c6, c7, c8, c9, c10)
  FROM wide_to_long_input
)
INSERT OVERWRITE DIRECTORY '${hivevar:output}'
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t'
SELECT c1, c2, c3, c4, coalesce(piece, ''), c10
FROM records LATERAL VIEW OUTER split_rows(c9, '|', 'skip.trailing') pieces AS piece;

dfs -touchz '${hivevar:output}/_SUCCESS';
DROP TABLE wide_to_long_input;
