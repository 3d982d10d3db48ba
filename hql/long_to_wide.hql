-- From "phrase<TAB>category" lines, a line per category: the category, then its sorted phrases.
--
--   beeline -u URL -i functions.hql -f long_to_wide.hql \
--     --hivevar input=FOLDER --hivevar output=NEW_FOLDER

-- Hive would create a missing input and overwrite an existing output, so stop here on either.
dfs -ls -d '${hivevar:input}';
dfs -mkdir -p '${hivevar:output}/..';
dfs -mkdir '${hivevar:output}';

-- Whole lines: a delimited table would take \N for NULL and fill a short line with NULLs.
CREATE TEMPORARY EXTERNAL TABLE long_to_wide_input
ROW FORMAT SERDE 'io.widthwise.hive.FixedWidthSerDe'
WITH SERDEPROPERTIES ('layout' = 'line string 1- trim=none')
STORED AS INPUTFORMAT 'io.widthwise.hive.FixedWidthInputFormat'
         OUTPUTFORMAT 'io.widthwise.hive.FixedWidthOutputFormat'
LOCATION '${hivevar:input}';

WITH phrases AS (
  SELECT split_columns(line, '\t', 2, 'trim') AS (phrase, category)
  FROM long_to_wide_input
)
INSERT OVERWRITE DIRECTORY '${hivevar:output}'
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t'
SELECT category, list_agg(phrase, '\t')
FROM phrases
GROUP BY category;

dfs -touchz '${hivevar:output}/_SUCCESS';
DROP TABLE long_to_wide_input;
