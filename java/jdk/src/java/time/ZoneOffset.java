package java.time;

/** A fixed offset from UTC, in whole minutes. */
public final class ZoneOffset extends ZoneId {
    public static final ZoneOffset UTC = new ZoneOffset("Z", 0);

    private final int seconds;

    private ZoneOffset(String id, int seconds) {
        super(id);
        this.seconds = seconds;
    }

    public static ZoneOffset of(String id) {
        if (id.equals("Z")) {
            return UTC;
        }
        if (!id.matches("[+-](?:\\d|\\d\\d(?::?\\d\\d)?)")) {
            throw new DateTimeException("Invalid ID for ZoneOffset, invalid format: " + id);
        }
        int value = Integer.parseInt(id.replace(":", ""));
        return id.length() <= 3 ? ofHours(value) : ofHoursMinutes(value / 100, value % 100);
    }

    public static ZoneOffset ofHours(int hours) {
        return ofHoursMinutes(hours, 0);
    }

    public static ZoneOffset ofHoursMinutes(int hours, int minutes) {
        if (hours < -18 || hours > 18) {
            throw new DateTimeException("Zone offset hours not in valid range: value " + hours + " is not in the range -18 to 18");
        }
        return ofTotalSeconds(hours * 3600 + minutes * 60);
    }

    public static ZoneOffset ofTotalSeconds(int seconds) {
        if (seconds == 0) {
            return UTC;
        }
        int size = Math.abs(seconds);
        if (size > 18 * 3600) {
            throw new DateTimeException("Zone offset not in valid range: -18:00 to +18:00");
        }
        if (size % 60 != 0) {
            throw mrplay.internal.Unsupported.feature("a zone offset that is not whole minutes");
        }
        StringBuilder id = Temporals.pad(new StringBuilder(seconds < 0 ? "-" : "+"), size / 3600, 2).append(':');
        return new ZoneOffset(Temporals.pad(id, size / 60 % 60, 2).toString(), seconds);
    }

    public int getTotalSeconds() {
        return seconds;
    }

    ZoneOffset offsetAt(long epochSecond) {
        return this;
    }

    public int hashCode() {
        return seconds;
    }
}
