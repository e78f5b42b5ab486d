package com.google.common.base;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang.StringUtils;

/** Cuts text at a separator, keeping empty pieces unless told otherwise. */
public final class Splitter {
    private final Pattern separator;
    private final boolean trim;
    private final boolean omitEmpty;
    private final int limit;

    private Splitter(Pattern separator, boolean trim, boolean omitEmpty, int limit) {
        this.separator = separator;
        this.trim = trim;
        this.omitEmpty = omitEmpty;
        this.limit = limit;
    }

    public static Splitter on(char separator) {
        return on(String.valueOf(separator));
    }

    public static Splitter on(String separator) {
        Preconditions.checkArgument(
                !separator.isEmpty(), "The separator may not be the empty string.");
        return onPattern(Pattern.quote(separator));
    }

    public static Splitter onPattern(String regex) {
        return on(Pattern.compile(regex));
    }

    public static Splitter on(Pattern separator) {
        Preconditions.checkArgument(
                !separator.matcher("").matches(),
                "The pattern may not match the empty string: %s",
                separator);
        return new Splitter(separator, false, false, 0);
    }

    public Splitter trimResults() {
        return new Splitter(separator, true, omitEmpty, limit);
    }

    public Splitter omitEmptyStrings() {
        return new Splitter(separator, trim, true, limit);
    }

    public Splitter limit(int limit) {
        Preconditions.checkArgument(limit > 0, "must be greater than zero: %s", limit);
        return new Splitter(separator, trim, omitEmpty, limit);
    }

    public Iterable<String> split(CharSequence text) {
        return splitToList(text);
    }

    public List<String> splitToList(CharSequence text) {
        List<String> pieces = new ArrayList<String>();
        String s = text.toString();
        Matcher matcher = separator.matcher(s);
        int start = 0;
        while (matcher.find()) {
            String piece = clean(s.substring(start, matcher.start()));
            if (!omitEmpty || !piece.isEmpty()) {
                if (pieces.size() == limit - 1) {
                    break;
                }
                pieces.add(piece);
            }
            start = matcher.end();
        }
        String last = clean(s.substring(start));
        if (!omitEmpty || !last.isEmpty()) {
            pieces.add(last);
        }
        return Collections.unmodifiableList(pieces);
    }

    public MapSplitter withKeyValueSeparator(String between) {
        return new MapSplitter(this, on(between));
    }

    private String clean(String piece) {
        return trim ? StringUtils.strip(piece) : piece;
    }

    /** Cuts text into keys and values. */
    public static final class MapSplitter {
        private final Splitter entries;
        private final Splitter fields;

        private MapSplitter(Splitter entries, Splitter fields) {
            this.entries = entries;
            this.fields = fields;
        }

        public Map<String, String> split(CharSequence text) {
            Map<String, String> map = new LinkedHashMap<String, String>();
            for (String entry : entries.split(text)) {
                List<String> pair = fields.splitToList(entry);
                Preconditions.checkArgument(
                        pair.size() == 2, "Chunk [%s] is not a valid entry", entry);
                Preconditions.checkArgument(
                        map.put(pair.get(0), pair.get(1)) == null,
                        "Duplicate key [%s] found.",
                        pair.get(0));
            }
            return Collections.unmodifiableMap(map);
        }
    }
}
