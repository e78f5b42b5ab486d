package java.time.temporal;

/** A date or time lacks the field or unit asked for. */
public class UnsupportedTemporalTypeException extends java.time.DateTimeException {
    public UnsupportedTemporalTypeException() {}

    public UnsupportedTemporalTypeException(String message) {
        super(message);
    }
}
