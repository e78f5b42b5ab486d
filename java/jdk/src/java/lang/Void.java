package java.lang;

/** Stands for void where a class is needed. */
public final class Void {
    public static final Class<Void> TYPE = void.class;

    private Void() {}
}
