package org.apache.commons.lang.builder;

import java.util.StringJoiner;

/** Lists fields in the default style: Class@hash[name=value,...]. */
public class ToStringBuilder {
    private final StringJoiner text;

    public ToStringBuilder(Object o) {
        text =
                new StringJoiner(
                        ",",
                        o.getClass().getName()
                                + "@"
                                + Integer.toHexString(System.identityHashCode(o))
                                + "[",
                        "]");
    }

    public ToStringBuilder append(Object value) {
        return append(null, value);
    }

    public ToStringBuilder append(String name, Object value) {
        text.add(
                (name == null ? "" : name + "=")
                        + org.apache.commons.lang.ArrayUtils.toString(value, "<null>"));
        return this;
    }

    public String toString() {
        return text.toString();
    }
}
