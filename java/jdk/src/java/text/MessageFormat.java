package java.text;

import java.util.Date;

/** Fills arguments into a pattern such as "{0} has {1,number,#.#} points". It neither parses nor has choice formats. */
public class MessageFormat {
    private String pattern;

    public MessageFormat(String pattern) {
        applyPattern(pattern);
    }

    public static String format(String pattern, Object... arguments) {
        return new MessageFormat(pattern).format(arguments);
    }

    public void applyPattern(String pattern) {
        this.pattern = pattern;
        format((Object) null);
    }

    public String toPattern() {
        return pattern;
    }

    public String format(Object arguments) {
        StringBuilder out = new StringBuilder();
        boolean quoted = false;
        for (int i = 0; i < pattern.length(); i++) {
            char c = pattern.charAt(i);
            if (pattern.startsWith("''", i)) {
                out.append(c);
                i++;
            } else if (c == '\'') {
                quoted = !quoted;
            } else if (c == '{' && !quoted) {
                int end = pattern.indexOf('}', i);
                if (end < 0) {
                    throw new IllegalArgumentException("Unmatched braces in the pattern.");
                }
                out.append(element(pattern.substring(i + 1, end).split(",", 3), (Object[]) arguments));
                i = end;
            } else {
                out.append(c);
            }
        }
        return out.toString();
    }

    private static String element(String[] parts, Object[] arguments) {
        int index;
        try {
            index = Integer.parseInt(parts[0]);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("can't parse argument number: " + parts[0], e);
        }
        if (index < 0) {
            throw new IllegalArgumentException("negative argument number: " + index);
        }
        Format format = parts.length == 1 ? null : formatOf(parts[1].trim(), parts.length > 2 ? parts[2] : "");
        if (arguments == null || index >= arguments.length) {
            return "{" + index + "}";
        }
        Object value = arguments[index];
        if (format == null) {
            format = value instanceof Number ? NumberFormat.getInstance() : value instanceof Date ? DateFormat.getInstance() : null;
        }
        return value == null || format == null ? String.valueOf(value) : format.format(value);
    }

    private static Format formatOf(String type, String style) {
        int dateStyle = style.isEmpty() ? DateFormat.DEFAULT
                : java.util.Arrays.asList("full", "long", "medium", "short").indexOf(style.trim());
        switch (type) {
            case "number":
                return numberFormat(style);
            case "date":
                return dateStyle < 0 ? new SimpleDateFormat(style) : DateFormat.getDateInstance(dateStyle);
            case "time":
                return dateStyle < 0 ? new SimpleDateFormat(style) : DateFormat.getTimeInstance(dateStyle);
            case "choice":
                throw mrplay.internal.Unsupported.feature("choice formats in a MessageFormat");
            default:
                throw new IllegalArgumentException("unknown format type: " + type);
        }
    }

    private static Format numberFormat(String style) {
        switch (style.trim()) {
            case "":
                return NumberFormat.getInstance();
            case "integer":
                return NumberFormat.getIntegerInstance();
            case "percent":
                return NumberFormat.getPercentInstance();
            case "currency":
                return NumberFormat.getCurrencyInstance();
            default:
                return new DecimalFormat(style);
        }
    }
}
