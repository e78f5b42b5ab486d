package java.util.logging;

import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Writes to System.err as Java's default handler does, which shows nothing below INFO. */
public class Logger {
    public static final String GLOBAL_LOGGER_NAME = "global";
    private static final Map<String, Logger> LOGGERS = new HashMap<String, Logger>();
    private final String name;
    private Level level;

    private Logger(String name) {
        this.name = name;
    }

    public static Logger getLogger(String name) {
        return LOGGERS.computeIfAbsent(name, n -> new Logger(n));
    }

    public static Logger getGlobal() {
        return getLogger(GLOBAL_LOGGER_NAME);
    }

    public static Logger getAnonymousLogger() {
        return new Logger(null);
    }

    public String getName() {
        return name;
    }

    public Level getLevel() {
        return level;
    }

    public void setLevel(Level level) {
        this.level = level;
    }

    public boolean isLoggable(Level severity) {
        if (level == null && name != null && !name.isEmpty()) {
            return getLogger(name.substring(0, Math.max(name.lastIndexOf('.'), 0)))
                    .isLoggable(severity);
        }
        return level != Level.OFF
                && severity.intValue() >= (level == null ? Level.INFO : level).intValue();
    }

    public void severe(String message) {
        log(Level.SEVERE, message);
    }

    public void warning(String message) {
        log(Level.WARNING, message);
    }

    public void info(String message) {
        log(Level.INFO, message);
    }

    public void info(Supplier<String> message) {
        log(Level.INFO, message);
    }

    public void config(String message) {
        log(Level.CONFIG, message);
    }

    public void fine(String message) {
        log(Level.FINE, message);
    }

    public void finer(String message) {
        log(Level.FINER, message);
    }

    public void finest(String message) {
        log(Level.FINEST, message);
    }

    public void log(Level severity, String message) {
        log(severity, message, (Throwable) null);
    }

    public void log(Level severity, Supplier<String> message) {
        if (isLoggable(severity)) {
            log(severity, message.get());
        }
    }

    public void log(Level severity, String pattern, Object argument) {
        log(severity, pattern, new Object[] {argument});
    }

    public void log(Level severity, String pattern, Object[] arguments) {
        for (int i = 0; pattern != null && arguments != null && i < arguments.length; i++) {
            Object argument = arguments[i];
            pattern =
                    pattern.replace(
                            "{" + i + "}",
                            argument instanceof Number
                                    ? java.text.NumberFormat.getInstance().format(argument)
                                    : String.valueOf(argument));
        }
        log(severity, pattern);
    }

    public void log(Level severity, String message, Throwable cause) {
        if (!isLoggable(severity) || severity.intValue() < Level.INFO.intValue()) {
            return;
        }
        System.err.println(
                new SimpleDateFormat("MMM dd, yyyy h:mm:ss a ").format(new Date()) + caller());
        System.err.println(severity + ": " + message);
        if (cause != null) {
            cause.printStackTrace();
            System.err.println();
        }
    }

    private String caller() {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if (!frame.getClassName().equals(Logger.class.getName())) {
                return frame.getClassName() + " " + frame.getMethodName();
            }
        }
        return name;
    }
}
