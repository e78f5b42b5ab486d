package org.slf4j;

import org.apache.log4j.Level;

/** Logs messages in which each {} stands for an argument; a last Throwable is the cause. */
public interface Logger {
    String ROOT_LOGGER_NAME = "ROOT";

    String getName();

    default boolean isTraceEnabled() {
        return Messages.target(this).isTraceEnabled();
    }

    default void trace(String format, Object... args) {
        Messages.log(this, Level.TRACE, format, args);
    }

    default boolean isDebugEnabled() {
        return Messages.target(this).isDebugEnabled();
    }

    default void debug(String format, Object... args) {
        Messages.log(this, Level.DEBUG, format, args);
    }

    default boolean isInfoEnabled() {
        return Messages.target(this).isInfoEnabled();
    }

    default void info(String format, Object... args) {
        Messages.log(this, Level.INFO, format, args);
    }

    default boolean isWarnEnabled() {
        return Messages.target(this).isWarnEnabled();
    }

    default void warn(String format, Object... args) {
        Messages.log(this, Level.WARN, format, args);
    }

    default boolean isErrorEnabled() {
        return Messages.target(this).isErrorEnabled();
    }

    default void error(String format, Object... args) {
        Messages.log(this, Level.ERROR, format, args);
    }
}
