package org.apache.log4j;

import java.util.HashMap;
import java.util.Map;

/** Keeps the loggers by name. */
public class LogManager {
    private static final Map<String, Logger> LOGGERS = new HashMap<String, Logger>();
    private static final Logger ROOT = new Logger("root", null);

    static {
        ROOT.setLevel(Level.INFO);
    }

    public static Logger getRootLogger() {
        return ROOT;
    }

    public static Logger getLogger(Class type) {
        return getLogger(type.getName());
    }

    public static Logger getLogger(String name) {
        Logger logger = LOGGERS.get(name);
        if (logger == null) {
            int dot = name.lastIndexOf('.');
            logger = new Logger(name, dot < 0 ? ROOT : getLogger(name.substring(0, dot)));
            LOGGERS.put(name, logger);
        }
        return logger;
    }
}
