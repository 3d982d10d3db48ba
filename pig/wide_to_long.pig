-- From ten-column lines, a line per piece of the list in column 9, beside columns 1 to 4 and 10.
--
--   pig -Dpig.additional.jars=widthwise.jar -p input=PATH -p output=NEW_FOLDER wide_to_long.pig

DEFINE Columns io.widthwise.pig.SplitColumns('\t', '10');
DEFINE Pieces io.widthwise.pig.SplitRows('|', 'skip.trailing');

-- Whole lines: PigStorage would fill a short line with nulls.
lines = LOAD '$input' USING io.widthwise.pig.FixedWidthLoader('line string 1- trim=none');
records = FOREACH lines GENERATE
  FLATTEN(Columns(line)) AS (c1, c2, c3, c4, c5, c6, c7, c8, c9, c10);

-- FLATTEN drops a record whose bag is empty, so such a bag gets one empty piece.
listed = FOREACH records GENERATE c1, c2, c3, c4, Pieces(c9) AS pieces, c10;
pieces = FOREACH listed GENERATE
  c1, c2, c3, c4, FLATTEN((IsEmpty(pieces) ? {('')} : pieces)), c10;
STORE pieces INTO '$output';
