package com.google.common.base;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Joins values with a separator. A null is an error unless skipped or replaced. */
public class Joiner {
    private final String separator;
    private final boolean skipNulls;
    private final String nullText;

    private Joiner(String separator, boolean skipNulls, String nullText) {
        this.separator = separator;
        this.skipNulls = skipNulls;
        this.nullText = nullText;
    }

    public static Joiner on(String separator) {
        return new Joiner(separator, false, null);
    }

    public static Joiner on(char separator) {
        return on(String.valueOf(separator));
    }

    public Joiner skipNulls() {
        return new Joiner(separator, true, null);
    }

    public Joiner useForNull(String text) {
        return new Joiner(separator, false, text);
    }

    public final String join(Iterable<?> parts) {
        return join(parts.iterator());
    }

    public final String join(Object[] parts) {
        return join(Arrays.asList(parts));
    }

    public final String join(Object first, Object second, Object... rest) {
        List<Object> parts = new ArrayList<Object>();
        parts.add(first);
        parts.add(second);
        parts.addAll(Arrays.asList(rest));
        return join(parts);
    }

    public final String join(Iterator<?> parts) {
        StringJoiner text = new StringJoiner(separator);
        while (parts.hasNext()) {
            Object part = parts.next();
            if (part != null || !skipNulls) {
                text.add(show(part));
            }
        }
        return text.toString();
    }

    public final StringBuilder appendTo(StringBuilder text, Iterable<?> parts) {
        return text.append(join(parts));
    }

    public final StringBuilder appendTo(StringBuilder text, Object[] parts) {
        return text.append(join(parts));
    }

    public MapJoiner withKeyValueSeparator(String between) {
        return new MapJoiner(this, between);
    }

    private String show(Object part) {
        return (part == null ? nullText : part).toString();
    }

    /** Joins the entries of a map. */
    public static final class MapJoiner {
        private final Joiner joiner;
        private final String between;

        private MapJoiner(Joiner joiner, String between) {
            this.joiner = joiner;
            this.between = between;
        }

        public String join(Map<?, ?> map) {
            StringJoiner text = new StringJoiner(joiner.separator);
            for (Map.Entry<?, ?> e : map.entrySet()) {
                text.add(joiner.show(e.getKey()) + between + joiner.show(e.getValue()));
            }
            return text.toString();
        }
    }
}
