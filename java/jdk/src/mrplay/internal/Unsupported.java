package mrplay.internal;

/** Lets library code, which ignores access, refuse what Java does and mrplay does not. Its one member is in Go. */
final class Unsupported {
    private Unsupported() {}
}
