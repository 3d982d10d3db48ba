-- Employees and average salary per department, from two SQL*Plus spools.
--
--   beeline -u URL -f dept_salaries.hql \
--     --hivevar dept=FOLDER --hivevar emp=FOLDER --hivevar output=NEW_FOLDER

-- Hive would create a missing input and overwrite an existing output, so stop here on either.
dfs -ls -d '${hivevar:dept}' '${hivevar:emp}';
dfs -mkdir -p '${hivevar:output}/..';
dfs -mkdir '${hivevar:output}';

CREATE TEMPORARY EXTERNAL TABLE dept_salaries_dept
ROW FORMAT SERDE 'io.widthwise.hive.FixedWidthSerDe'
WITH SERDEPROPERTIES ('layout' = '
  records=spool gaps=blank
  deptno   int           1-10
  dname    string        12-25
  loc      string        27-39')
STORED AS INPUTFORMAT 'io.widthwise.hive.FixedWidthInputFormat'
         OUTPUTFORMAT 'io.widthwise.hive.FixedWidthOutputFormat'
LOCATION '${hivevar:dept}';

CREATE TEMPORARY EXTERNAL TABLE dept_salaries_emp
ROW FORMAT SERDE 'io.widthwise.hive.FixedWidthSerDe'
WITH SERDEPROPERTIES ('layout' = '
  records=spool gaps=blank
  empno    int           1-10
  ename    string        12-21
  job      string        23-31
  mgr      int           33-42
  hiredate date          44-57
  sal      decimal(12,2) 59-68
  comm     decimal(12,2) 70-79
  deptno   int           81-90')
STORED AS INPUTFORMAT 'io.widthwise.hive.FixedWidthInputFormat'
         OUTPUTFORMAT 'io.widthwise.hive.FixedWidthOutputFormat'
LOCATION '${hivevar:emp}';

-- The employees shrink to a row per department number before the join.
WITH totals AS (
  SELECT deptno, count(*) AS employees, count(sal) AS paid, sum(sal) AS payroll
  FROM dept_salaries_emp
  GROUP BY deptno
), departments AS (
  SELECT DISTINCT deptno, coalesce(dname, '') AS dname
  FROM dept_salaries_dept
), report AS (
  SELECT d.deptno, d.dname,
         coalesce(sum(t.employees), 0) AS employees,
         CAST(sum(t.payroll) AS BIGINT) DIV sum(t.paid) AS average
  FROM departments d FULL OUTER JOIN totals t ON d.deptno = t.deptno
  GROUP BY d.deptno, d.dname
)
INSERT OVERWRITE DIRECTORY '${hivevar:output}'
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t'
SELECT coalesce(dname, '(unknown)'), employees, coalesce(CAST(average AS STRING), '--')
FROM report
ORDER BY deptno NULLS LAST, dname NULLS LAST;

dfs -touchz '${hivevar:output}/_SUCCESS';
DROP TABLE dept_salaries_dept;
DROP TABLE dept_salaries_emp;
