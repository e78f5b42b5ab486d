package java.util;

/** Joins strings with a delimiter, between a prefix and a suffix. */
public final class StringJoiner {
    private final String delimiter;
    private final String prefix;
    private final String suffix;
    private String emptyValue;

    /** What has been joined; null until something is. */
    private StringBuilder body;

    public StringJoiner(CharSequence delimiter) {
        this(delimiter, "", "");
    }

    public StringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        this.prefix = Objects.requireNonNull(prefix, "The prefix must not be null").toString();
        this.delimiter =
                Objects.requireNonNull(delimiter, "The delimiter must not be null").toString();
        this.suffix = Objects.requireNonNull(suffix, "The suffix must not be null").toString();
    }

    public StringJoiner setEmptyValue(CharSequence value) {
        emptyValue = Objects.requireNonNull(value, "The empty value must not be null").toString();
        return this;
    }

    public StringJoiner add(CharSequence element) {
        body = body == null ? new StringBuilder() : body.append(delimiter);
        body.append(element);
        return this;
    }

    public StringJoiner merge(StringJoiner other) {
        return other.body == null ? this : add(other.body.toString());
    }

    public int length() {
        return toString().length();
    }

    public String toString() {
        if (body != null) {
            return prefix + body + suffix;
        }
        return emptyValue != null ? emptyValue : prefix + suffix;
    }
}
