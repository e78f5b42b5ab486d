package org.apache.log4j;

import java.text.SimpleDateFormat;
import java.util.Date;
import org.apache.commons.logging.Log;

/** Writes to System.err in the layout of Hadoop's console, at INFO unless told otherwise. */
public class Logger implements Log {
    private final String name;
    private final Logger parent;

    /** Null to follow the parent. */
    private Level level;

    Logger(String name, Logger parent) {
        this.name = name;
        this.parent = parent;
    }

    public static Logger getLogger(String name) {
        return LogManager.getLogger(name);
    }

    public static Logger getLogger(Class type) {
        return LogManager.getLogger(type);
    }

    public static Logger getRootLogger() {
        return LogManager.getRootLogger();
    }

    public final String getName() {
        return name;
    }

    public final Level getLevel() {
        return level;
    }

    public void setLevel(Level level) {
        if (level != null || parent != null) {
            this.level = level;
        }
    }

    public Level getEffectiveLevel() {
        return level != null ? level : parent.getEffectiveLevel();
    }

    public boolean isEnabledFor(Level severity) {
        return severity.isGreaterOrEqual(getEffectiveLevel());
    }

    public void log(Level severity, Object message) {
        log(severity, message, null);
    }

    public void log(Level severity, Object message, Throwable cause) {
        if (!isEnabledFor(severity)) {
            return;
        }
        String time = new SimpleDateFormat("yy/MM/dd HH:mm:ss").format(new Date());
        String lastTwoNames = name.substring(name.lastIndexOf('.', name.lastIndexOf('.') - 1) + 1);
        System.err.println(
                time
                        + " "
                        + severity
                        + " "
                        + lastTwoNames
                        + ": "
                        + (message == null ? "" : message));
        if (cause != null) {
            cause.printStackTrace();
        }
    }

    public boolean isTraceEnabled() {
        return isEnabledFor(Level.TRACE);
    }

    public void trace(Object message) {
        log(Level.TRACE, message);
    }

    public void trace(Object message, Throwable cause) {
        log(Level.TRACE, message, cause);
    }

    public boolean isDebugEnabled() {
        return isEnabledFor(Level.DEBUG);
    }

    public void debug(Object message) {
        log(Level.DEBUG, message);
    }

    public void debug(Object message, Throwable cause) {
        log(Level.DEBUG, message, cause);
    }

    public boolean isInfoEnabled() {
        return isEnabledFor(Level.INFO);
    }

    public void info(Object message) {
        log(Level.INFO, message);
    }

    public void info(Object message, Throwable cause) {
        log(Level.INFO, message, cause);
    }

    public boolean isWarnEnabled() {
        return isEnabledFor(Level.WARN);
    }

    public void warn(Object message) {
        log(Level.WARN, message);
    }

    public void warn(Object message, Throwable cause) {
        log(Level.WARN, message, cause);
    }

    public boolean isErrorEnabled() {
        return isEnabledFor(Level.ERROR);
    }

    public void error(Object message) {
        log(Level.ERROR, message);
    }

    public void error(Object message, Throwable cause) {
        log(Level.ERROR, message, cause);
    }

    public boolean isFatalEnabled() {
        return isEnabledFor(Level.FATAL);
    }

    public void fatal(Object message) {
        log(Level.FATAL, message);
    }

    public void fatal(Object message, Throwable cause) {
        log(Level.FATAL, message, cause);
    }
}
