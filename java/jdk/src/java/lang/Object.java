package java.lang;

/** The root of every class. */
public class Object {
    public Object() {}

    public boolean equals(Object other) {
        return this == other;
    }

    public String toString() {
        return getClass().getName() + "@" + Integer.toHexString(hashCode());
    }

    public final void wait() throws InterruptedException {
        wait(0);
    }

    public final void wait(long millis, int nanos) throws InterruptedException {
        wait(nanos > 0 ? millis + 1 : millis);
    }

    protected void finalize() throws Throwable {}
}
