package mrplay.internal;

/** Lets library code refuse what Java does and mrplay does not. Its one member is in Go. */
public final class Unsupported {
    private Unsupported() {}
}
