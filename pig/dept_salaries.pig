-- Employees and average salary per department, from two SQL*Plus spools.
--
--   pig -Dpig.additional.jars=widthwise.jar \
--     -p dept=PATH -p emp=PATH -p output=NEW_FOLDER dept_salaries.pig

SET pig.exec.mapPartAgg true;

dept = LOAD '$dept' USING io.widthwise.pig.FixedWidthLoader('
  records=spool gaps=blank
  deptno   int           1-10
  dname    string        12-25
  loc      string        27-39');

emp = LOAD '$emp' USING io.widthwise.pig.FixedWidthLoader('
  records=spool gaps=blank
  empno    int           1-10
  ename    string        12-21
  job      string        23-31
  mgr      int           33-42
  hiredate date          44-57
  sal      decimal(12,2) 59-68
  comm     decimal(12,2) 70-79
  deptno   int           81-90');

-- The employees shrink to a row per department number before the join.
salaries = FOREACH emp GENERATE deptno, sal;
totals = FOREACH (GROUP salaries BY deptno) GENERATE
  group AS deptno,
  COUNT_STAR(salaries) AS employees,
  COUNT(salaries.sal) AS paid,
  SUM(salaries.sal) AS payroll;

departments = DISTINCT (FOREACH dept GENERATE deptno, (dname IS NULL ? '' : dname) AS dname);
joined = JOIN departments BY deptno FULL OUTER, totals BY deptno;
named = FOREACH joined GENERATE
  (dname IS NULL ? 2 : (departments::deptno IS NULL ? 1 : 0)) AS place,
  departments::deptno AS deptno,
  (dname IS NULL ? '(unknown)' : dname) AS dname,
  (employees IS NULL ? 0L : employees) AS employees,
  paid AS paid,
  payroll AS payroll;

report = FOREACH (GROUP named BY (place, deptno, dname)) GENERATE
  FLATTEN(group) AS (place, deptno, dname),
  SUM(named.employees) AS employees,
  (long) SUM(named.payroll) / SUM(named.paid) AS average;

lines = FOREACH (ORDER report BY place, deptno, dname PARALLEL 1) GENERATE
  dname, employees, (average IS NULL ? '--' : (chararray) average);
STORE lines INTO '$output';
