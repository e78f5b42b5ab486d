package java.time.format;

/** How long the name of a month or a day is. */
public enum TextStyle {
    FULL, SHORT, NARROW
}
