package org.apache.commons.lang.builder;

import java.util.Objects;

/** Tests field after field for equality. */
public class EqualsBuilder {
    private boolean equal = true;

    public EqualsBuilder appendSuper(boolean same) {
        equal &= same;
        return this;
    }

    public EqualsBuilder append(Object a, Object b) {
        return appendSuper(equal && Objects.deepEquals(a, b));
    }

    public EqualsBuilder append(long a, long b) {
        return appendSuper(a == b);
    }

    public EqualsBuilder append(double a, double b) {
        return appendSuper(Double.compare(a, b) == 0);
    }

    public boolean isEquals() {
        return equal;
    }
}
