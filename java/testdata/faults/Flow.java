import java.io.*;
import java.util.function.*;

public class Flow {
    final int set;
    final int initialized = 1;

    Flow() {
    } // ERROR final variable set might not have been initialized

    Flow(int n) {
        this();
        set = n; // ERROR might already have been assigned
    }

    Flow(long n) {
        if (n > 0) set = 1; else this.set = 2;
    }

    int ends(boolean b) {
        if (b) return 1;
    } // ERROR missing return statement

    int endless(boolean b) {
        while (true) {
            try {
                break;
            } finally {
                if (b) return 1; else continue;
            }
        }
    }

    void unreachable(int n) {
        while (n > 0) {
            break;
            n++; // ERROR unreachable statement
        }
        if (false) n++;
        for (;;) {}
        n--; // ERROR unreachable statement
    }

    void assigned(boolean b, int n, final int fixed) {
        int x, y, z, w;
        if (b) x = 1;
        n = x; // ERROR variable x might not have been initialized
        if (b && (y = 1) > 0) n = y;
        switch (n) {
            case 0: z = 1; break;
            default: z = 2;
        }
        try {
            w = z;
        } catch (RuntimeException e) {
            n = 0;
        }
        w++; // ERROR variable w might not
        fixed = 1; // ERROR final variable fixed
        final int once;
        while (b) once = 1; // ERROR might already have been assigned
    }

    void captures(int changed, int kept) {
        changed++;
        int late;
        if (kept > 0) late = 1; else late = 2;
        IntSupplier fine = () -> kept + late;
        IntSupplier stale = () -> changed; // ERROR effectively final
        int total = 0;
        Runnable adds = new Runnable() {
            public void run() {
                total = 1; // ERROR effectively final
            }
        };
        for (int i = 0; i < 1; i++) fine = () -> i; // ERROR effectively final
    }

    void exceptions(Reader reader) {
        reader.read(); // ERROR unreported exception IOException
        Runnable r = () -> Thread.sleep(1); // ERROR unreported exception InterruptedException
        try (Reader open = reader) { // ERROR unreported exception IOException
        }
        try {
            r.run();
        } catch (IOException e) { // ERROR is never thrown
        }
        try {
            reader.read();
        } catch (Exception e) {
        } catch (IOException e) { // ERROR has already been caught
        }
        try {
            reader.read();
        } catch (FileNotFoundException e) {
        } catch (Exception e) {
            throw e; // ERROR unreported exception IOException
        }
    }

    static class Reads extends FileReader {
        Reads() {
            super("name"); // ERROR unreported exception FileNotFoundException
        }
    }
}
