package java.nio.charset;

/** What a decoder or an encoder does with bad input. The order is that of the Go package charset. */
public enum CodingErrorAction {
    REPLACE, IGNORE, REPORT
}
