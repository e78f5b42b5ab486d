package org.apache.commons.logging;

/** Makes logs that write through log4j. */
public abstract class LogFactory {
    public static Log getLog(Class type) {
        return getLog(type.getName());
    }

    public static Log getLog(String name) {
        return org.apache.log4j.Logger.getLogger(name);
    }
}
