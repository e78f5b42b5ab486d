import java.text.*;
import java.time.*;
import java.time.format.*;
import java.time.temporal.*;
import java.util.*;

/** Seeded times through Calendar, the zones and java.time. An argument asks for more rounds. */
public class DatesRandom {
    static final String[] ZONES = {"UTC", "GMT+05:30", "America/New_York", "America/Los_Angeles", "Europe/Berlin", "Asia/Shanghai", "Asia/Tokyo"};

    public static void main(String[] args) throws Exception {
        Random random = new Random(5);
        for (int round = args.length > 0 ? Integer.parseInt(args[0]) : 40; round > 0; round--) {
            TimeZone zone = TimeZone.getTimeZone(ZONES[random.nextInt(ZONES.length)]);
            long time = 480000000000L + (long) (random.nextDouble() * 1.5e12);
            SimpleDateFormat format = new SimpleDateFormat("G yyyy-MM-dd HH:mm:ss.SSS Z Y w W D F E");
            format.setTimeZone(zone);
            Calendar c = Calendar.getInstance(zone, random.nextBoolean() ? Locale.US : Locale.GERMANY);
            c.setTimeInMillis(zone.getID().equals("UTC") ? (time - 1500000000000L) * 60 : time);
            String line = format.format(c.getTime()) + " " + c.get(Calendar.WEEK_OF_YEAR) + " " + c.get(Calendar.WEEK_OF_MONTH);
            c.setTimeInMillis(time);
            for (int step = 0; step < 3; step++) {
                int field = 2 + random.nextInt(11);
                int amount = random.nextInt(30) - 8;
                int action = random.nextInt(3);
                if (action == 0) {
                    c.add(field, amount);
                } else if (action == 1) {
                    c.set(field, field == Calendar.DAY_OF_WEEK ? 1 + Math.abs(amount) % 7 : Math.abs(amount));
                } else if (field == Calendar.MONTH || field == Calendar.DATE || field == Calendar.DAY_OF_WEEK || field == Calendar.MINUTE) {
                    c.roll(field, amount);
                }
                line += " " + action + "/" + field + "/" + amount + "=" + c.getTimeInMillis() + "/" + c.getActualMaximum(field);
            }
            System.out.println(line);

            ZonedDateTime zoned = Instant.ofEpochMilli(time).atZone(zone.toZoneId());
            LocalDateTime a = zoned.toLocalDateTime();
            LocalDateTime b = a.plusMinutes(random.nextInt(2000000) - 1000000).withNano(random.nextInt(3) * 1000);
            line = zoned + " " + zoned.format(DateTimeFormatter.ofPattern("yy MMM d EEEE h:mm a Q D w SS xx z")) + " " + b.atZone(zone.toZoneId()).toInstant()
                    + " " + Duration.between(a, b) + " " + Period.between(a.toLocalDate(), b.toLocalDate()) + " " + b.hashCode();
            for (ChronoUnit unit : new ChronoUnit[] {ChronoUnit.MILLIS, ChronoUnit.HOURS, ChronoUnit.DAYS, ChronoUnit.WEEKS, ChronoUnit.MONTHS, ChronoUnit.YEARS}) {
                line += " " + unit.between(a, b) + "/" + a.minus(13, unit).toEpochSecond(ZoneOffset.UTC);
            }
            System.out.println(line + " " + LocalDateTime.parse(b.toString()).equals(b) + ZonedDateTime.parse(zoned.toString()).toEpochSecond());
        }
    }
}
