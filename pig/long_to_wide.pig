-- From "phrase<TAB>category" lines, a line per category: the category, then its sorted phrases.
--
--   pig -Dpig.additional.jars=widthwise.jar -p input=PATH -p output=NEW_FOLDER long_to_wide.pig

DEFINE Columns io.widthwise.pig.SplitColumns('\t', '2', 'trim');
DEFINE ListAgg io.widthwise.pig.ListAgg('\t');

-- Whole lines: PigStorage would fill a short line with nulls.
lines = LOAD '$input' USING io.widthwise.pig.FixedWidthLoader('line string 1- trim=none');
phrases = FOREACH lines GENERATE FLATTEN(Columns(line)) AS (phrase, category);

wide = FOREACH (GROUP phrases BY category) GENERATE group, ListAgg(phrases.phrase);
STORE wide INTO '$output';
