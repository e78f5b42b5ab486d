package java.lang;

import java.io.Serializable;

/** Text that can change. */
public final class StringBuilder extends AbstractStringBuilder implements Serializable, CharSequence {
    public StringBuilder(CharSequence text) {
        this(text.toString());
    }
}
