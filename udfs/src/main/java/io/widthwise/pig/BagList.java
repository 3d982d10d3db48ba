package io.widthwise.pig;

import io.widthwise.bytes.Slice;
import io.widthwise.reshape.Group;
import io.widthwise.reshape.list.ListGroup;
import io.widthwise.reshape.list.ListOptions;
import io.widthwise.reshape.list.Lists;
import io.widthwise.reshape.packed.Packer;
import java.io.IOException;
import java.util.List;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** Joins a bag of {@code (value [, sort_key...])}. */
final class BagList implements BagAggregation<String> {
  private final Lists lists;
  private final ListGroup group;

  BagList(Definition definition) {
    definition.requireSize(1, 2);
    lists = Lists.ofText(definition.get(0), ListOptions.forText(definition.get(1, "")));
    group = lists.newGroup();
  }

  @Override
  public Group group() {
    return group;
  }

  @Override
  public void add(Tuple row) throws IOException {
    Packer out = lists.begin(row.size() - 1);
    for (int i = 1; i < row.size(); i++) {
      PigValues.pack(row.get(i), out);
      lists.endKey();
    }
    if (lists.needsValue(group)) {
      PigValues.pack(row.get(0), out);
      lists.addTo(group);
    }
  }

  @Override
  public @Nullable String result() {
    Slice text = group.text();
    return text == null ? null : text.toString();
  }

  @Override
  public FieldSchema resultField(@Nullable List<FieldSchema> fields) {
    if (fields != null) {
      fields.forEach(field -> PigValues.type(field.type));
      lists.options().directions(fields.size() - 1);
    }
    return new FieldSchema(null, DataType.CHARARRAY);
  }
}
