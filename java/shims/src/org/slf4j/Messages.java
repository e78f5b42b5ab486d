package org.slf4j;

import java.util.Arrays;
import java.util.Objects;
import org.apache.log4j.Level;
import org.apache.log4j.LogManager;

/** Fills in messages and hands them to log4j. */
final class Messages {
    private Messages() {}

    static org.apache.log4j.Logger target(Logger logger) {
        return logger.getName().equals(Logger.ROOT_LOGGER_NAME)
                ? LogManager.getRootLogger()
                : LogManager.getLogger(logger.getName());
    }

    static void log(Logger logger, Level level, String format, Object[] args) {
        if (!target(logger).isEnabledFor(level)) {
            return;
        }
        int count = args == null ? 0 : args.length;
        Throwable cause =
                count > 0 && args[count - 1] instanceof Throwable
                        ? (Throwable) args[--count]
                        : null;
        String[] parts = Objects.toString(format, "").split("\\{\\}", count + 1);
        StringBuilder text = new StringBuilder(parts[0]);
        for (int i = 1; i < parts.length; i++) {
            String listed = Arrays.deepToString(new Object[] {args[i - 1]});
            text.append(listed.substring(1, listed.length() - 1)).append(parts[i]);
        }
        target(logger).log(level, text, cause);
    }
}
