package java.lang;

/** Silences a compiler's warnings. */
public @interface SuppressWarnings {
    String[] value();
}
