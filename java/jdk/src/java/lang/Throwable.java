package java.lang;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Serializable;

/** What can be thrown. The machine makes instances without a constructor, so no field has an initialiser. */
public class Throwable implements Serializable {
    private String detailMessage;
    private Throwable cause;
    private boolean causeSet;
    private StackTraceElement[] stackTrace; // null until asked for
    private Throwable[] suppressed;
    private boolean suppressionDisabled;

    public Throwable() {
        fillInStackTrace();
    }

    public Throwable(String message) {
        fillInStackTrace();
        detailMessage = message;
    }

    public Throwable(String message, Throwable cause) {
        this(message, cause, true, true);
    }

    public Throwable(Throwable cause) {
        this(cause == null ? null : cause.toString(), cause, true, true);
    }

    protected Throwable(String message, Throwable cause, boolean enableSuppression, boolean writableStackTrace) {
        if (writableStackTrace) {
            fillInStackTrace();
        }
        detailMessage = message;
        this.cause = cause;
        causeSet = true;
        suppressionDisabled = !enableSuppression;
    }

    public String getMessage() {
        return detailMessage;
    }

    public String getLocalizedMessage() {
        return getMessage();
    }

    public Throwable getCause() {
        return cause;
    }

    public Throwable initCause(Throwable cause) {
        if (causeSet) {
            throw new IllegalStateException("Can't overwrite cause with " + (cause == null ? "a null" : cause), this);
        }
        if (cause == this) {
            throw new IllegalArgumentException("Self-causation not permitted", this);
        }
        this.cause = cause;
        causeSet = true;
        return this;
    }

    public String toString() {
        String message = getLocalizedMessage();
        return message == null ? getClass().getName() : getClass().getName() + ": " + message;
    }

    public StackTraceElement[] getStackTrace() {
        return trace().clone();
    }

    public void setStackTrace(StackTraceElement[] trace) {
        stackTrace = trace.clone();
    }

    private StackTraceElement[] trace() {
        if (stackTrace == null) {
            stackTrace = capturedTrace();
        }
        return stackTrace;
    }

    public final void addSuppressed(Throwable other) {
        if (other == this) {
            throw new IllegalArgumentException("Self-suppression not permitted", other);
        }
        if (other == null) {
            throw new NullPointerException("Cannot suppress a null exception.");
        }
        if (!suppressionDisabled) {
            suppressed = plus(getSuppressed(), other);
        }
    }

    public final Throwable[] getSuppressed() {
        return suppressed == null ? new Throwable[0] : suppressed.clone();
    }

    private static Throwable[] plus(Throwable[] list, Throwable last) {
        Throwable[] longer = new Throwable[list.length + 1];
        System.arraycopy(list, 0, longer, 0, list.length);
        longer[list.length] = last;
        return longer;
    }

    public void printStackTrace() {
        printStackTrace(System.err);
    }

    public void printStackTrace(PrintStream out) {
        out.print(stackTraceText());
    }

    public void printStackTrace(PrintWriter out) {
        String text = stackTraceText();
        out.println(text.substring(0, text.length() - 1));
    }

    private String stackTraceText() {
        StringBuilder out = new StringBuilder();
        describe(out, "", "", new StackTraceElement[0], new Throwable[0]);
        return out.toString();
    }

    /** Returns seen with all that it described. Frames shared with the enclosing trace are only counted. */
    private Throwable[] describe(StringBuilder out, String indent, String caption, StackTraceElement[] enclosing,
            Throwable[] seen) {
        out.append(indent).append(caption);
        for (Throwable earlier : seen) {
            if (earlier == this) {
                out.append("[CIRCULAR REFERENCE: ").append(this).append("]\n");
                return seen;
            }
        }
        seen = plus(seen, this);
        out.append(this).append('\n');
        StackTraceElement[] trace = trace();
        int shared = 0;
        while (shared < trace.length && shared < enclosing.length
                && trace[trace.length - 1 - shared].equals(enclosing[enclosing.length - 1 - shared])) {
            shared++;
        }
        for (int i = 0; i < trace.length - shared; i++) {
            out.append(indent).append("\tat ").append(trace[i]).append('\n');
        }
        if (shared > 0) {
            out.append(indent).append("\t... ").append(shared).append(" more\n");
        }
        for (Throwable other : getSuppressed()) {
            seen = other.describe(out, indent + "\t", "Suppressed: ", trace, seen);
        }
        Throwable cause = getCause();
        return cause == null ? seen : cause.describe(out, indent, "Caused by: ", trace, seen);
    }
}
