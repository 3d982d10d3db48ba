package io.widthwise.cli.copybook;

import io.widthwise.layout.Position;
import org.jspecify.annotations.Nullable;
import za.co.absa.cobrix.cobol.parser.ast.Primitive;
import za.co.absa.cobrix.cobol.parser.ast.Statement;

/**
 * An elementary item at its place in the record.
 *
 * @param name with a number after it for each inner OCCURS that was written out
 * @param table the outermost OCCURS that it is in, or is
 */
record Item(
    Primitive source, String name, String group, Position position, @Nullable Statement table) {}
