package java.lang;

import java.io.Serializable;

/** Text that can change. It needs no lock, since threads never switch inside the library. */
public final class StringBuffer extends AbstractStringBuilder implements Serializable, CharSequence {
    public StringBuffer(CharSequence text) {
        this(text.toString());
    }
}
