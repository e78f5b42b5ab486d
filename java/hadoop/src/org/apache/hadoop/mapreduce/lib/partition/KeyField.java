package org.apache.hadoop.mapreduce.lib.partition;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.WritableComparator;

/** One "-k" option in the manner of Unix sort, such as "-k2,2nr" or "-k1.3,1.5". */
class KeyField {
    private static final Pattern OPTION =
            Pattern.compile("-k\\s*(\\d+)(?:\\.(\\d+))?([nr]*)(?:,(\\d+)(?:\\.(\\d+))?([nr]*))?|-([nr]+)");
    boolean numeric;
    boolean reverse;
    private int firstField = 1;
    private int firstChar = 1;
    private int lastField;
    private int lastChar;
    private byte[] separator;

    /** Parses the options in a property. Letters that stand alone apply to the fields that have none. */
    static List<KeyField> parse(Configuration conf, String property) {
        List<KeyField> fields = new ArrayList<>();
        String shared = "";
        for (Matcher option = OPTION.matcher(conf.get(property, "")); option.find();) {
            if (option.group(7) != null) {
                shared += option.group(7);
                continue;
            }
            KeyField field = new KeyField();
            field.firstField = number(option.group(1), 1);
            field.firstChar = number(option.group(2), 1);
            field.lastField = number(option.group(4), 0);
            field.lastChar = number(option.group(5), 0);
            field.apply(option.group(3) + Objects.toString(option.group(6), ""));
            fields.add(field);
        }
        if (fields.isEmpty() && !shared.isEmpty()) {
            fields.add(new KeyField());
        }
        for (KeyField field : fields) {
            field.separator = conf.get("mapreduce.map.output.key.field.separator", "\t").getBytes();
            if (!field.numeric && !field.reverse) {
                field.apply(shared);
            }
        }
        return fields;
    }

    private static int number(String digits, int fallback) {
        return digits == null ? fallback : Integer.parseInt(digits);
    }

    private void apply(String letters) {
        numeric = letters.contains("n");
        reverse = letters.contains("r");
    }

    /** Returns where the separator after a position stands, or the end. */
    private int fieldEnd(byte[] key, int from, int end) {
        for (; from + separator.length <= end; from++) {
            if (WritableComparator.compareBytes(key, from, separator.length, separator, 0, separator.length) == 0) {
                return from;
            }
        }
        return end;
    }

    /** Returns where a field starts, counting from 1; past the end if there is no such field. */
    private int fieldStart(byte[] key, int from, int end, int field) {
        for (; field > 1 && from <= end; field--) {
            from = fieldEnd(key, from, end) + separator.length;
        }
        return from;
    }

    /** Returns this option's part of a key, or null if the key is too short to have one. */
    byte[] cut(byte[] key, int start, int end) {
        int from = fieldStart(key, start, end, firstField) + firstChar - 1;
        if (from >= end) {
            return null;
        }
        int last = lastField == 0 ? end : Math.min(end, fieldStart(key, start, end, lastField));
        int to = lastChar == 0 ? fieldEnd(key, last, end) : Math.min(end, last + lastChar);
        return Arrays.copyOfRange(key, from, Math.max(from, to));
    }
}
