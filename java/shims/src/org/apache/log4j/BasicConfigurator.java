package org.apache.log4j;

/** Turns logging on at DEBUG. The layout and the stream stay Hadoop's. */
public class BasicConfigurator {
    public static void configure() {
        Logger.getRootLogger().setLevel(Level.DEBUG);
    }
}
