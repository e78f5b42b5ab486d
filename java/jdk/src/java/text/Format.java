package java.text;

/** Turns values into text and back. */
public abstract class Format implements java.io.Serializable, Cloneable {
    Format() {}

    public abstract String format(Object value);

    public abstract Object parseObject(String text, ParsePosition position);

    public Object parseObject(String text) throws ParseException {
        return parseFromStart(text, null);
    }

    /** Parses, or throws with a message that names the kind of value. */
    Object parseFromStart(String text, String kind) throws ParseException {
        ParsePosition position = new ParsePosition(0);
        Object value = parseObject(text, position);
        if (position.getIndex() == 0) {
            String message = kind == null ? "Format.parseObject(String) failed" : "Unparseable " + kind + ": \"" + text + "\"";
            throw new ParseException(message, position.getErrorIndex());
        }
        return value;
    }

    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException e) {
            throw new IllegalStateException(e);
        }
    }
}
