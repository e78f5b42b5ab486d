package org.apache.log4j;

/** How severe a message is. */
public class Level {
    public static final Level OFF = new Level("OFF", Integer.MAX_VALUE);
    public static final Level FATAL = new Level("FATAL", 50000);
    public static final Level ERROR = new Level("ERROR", 40000);
    public static final Level WARN = new Level("WARN", 30000);
    public static final Level INFO = new Level("INFO", 20000);
    public static final Level DEBUG = new Level("DEBUG", 10000);
    public static final Level TRACE = new Level("TRACE", 5000);
    public static final Level ALL = new Level("ALL", Integer.MIN_VALUE);
    private final String name;
    private final int rank;

    private Level(String name, int rank) {
        this.name = name;
        this.rank = rank;
    }

    public static Level toLevel(String name) {
        for (Level level : new Level[] {OFF, FATAL, ERROR, WARN, INFO, TRACE, ALL}) {
            if (level.name.equalsIgnoreCase(name)) {
                return level;
            }
        }
        return DEBUG;
    }

    public int toInt() {
        return rank;
    }

    public boolean isGreaterOrEqual(Level other) {
        return rank >= other.rank;
    }

    public String toString() {
        return name;
    }
}
