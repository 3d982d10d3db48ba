package io.widthwise.layout;

import java.util.Locale;

/** The types of a layout, without their sizes. */
public enum Kind {
  BOOLEAN,
  TINYINT,
  SMALLINT,
  INT,
  BIGINT,
  FLOAT,
  DOUBLE,
  DECIMAL,
  STRING,
  VARCHAR,
  CHAR,
  DATE,
  TIMESTAMP,
  BINARY;

  public String keyword() {
    return name().toLowerCase(Locale.ROOT);
  }

  public boolean isInteger() {
    return this == TINYINT || this == SMALLINT || this == INT || this == BIGINT;
  }

  public boolean isFloating() {
    return this == FLOAT || this == DOUBLE;
  }

  public boolean isNumber() {
    return isInteger() || isFloating() || this == DECIMAL;
  }

  public boolean isString() {
    return this == STRING || this == VARCHAR || this == CHAR;
  }

  public boolean isTemporal() {
    return this == DATE || this == TIMESTAMP;
  }
}
