import java.io.IOException;
import java.util.*;

/** Jumps, switches, and every way out of try. */
public class Statements {
    enum Size { SMALL, LARGE }

    static void say(Object text) {
        System.out.println(text);
    }

    static class Resource implements AutoCloseable {
        final String name;

        Resource(String name) {
            if (name.isEmpty()) throw new IllegalArgumentException("no name");
            this.name = name;
        }

        @Override
        public void close() throws IOException {
            say("close " + name);
            if (name.startsWith("bad")) throw new IOException(name);
        }
    }

    static int keepsValue() {
        int n = 1;
        try {
            try {
                return n;
            } finally {
                n = 2;
                say("inner " + n);
            }
        } finally {
            say("outer " + ++n);
        }
    }

    @SuppressWarnings("finally")
    static int overrides(int how) {
        for (int i = 0; ; i++) {
            try {
                if (how == 0) throw new IllegalStateException();
                if (i == 2) break;
                return -1;
            } finally {
                if (how == 0) return 10;
                if (i < 2) continue;
            }
        }
        return 20;
    }

    static String resources(String first, String second, boolean fail) {
        try (Resource a = new Resource(first); Resource none = null; Resource b = new Resource(second)) {
            if (fail) throw new IllegalStateException("body");
            return "returned";
        } catch (IOException | RuntimeException e) {
            return e + " " + Arrays.toString(e.getSuppressed());
        } finally {
            say("finally");
        }
    }

    static void rethrow(boolean io) throws IOException {
        try {
            if (io) throw new IOException("precise");
        } catch (Exception e) {
            throw e;
        }
    }

    static String switches(Object o) {
        String result = "";
        switch (String.valueOf(o)) {
            case "Aa":
                result += "Aa ";
            default:
                result += "default ";
            case "BB":
                int declared = 1;
                result += declared;
                break;
            case "中" + "文":
                declared = 2;
                result += declared;
        }
        return result;
    }

    public static void main(String[] args) throws Exception {
        say(keepsValue() + " " + overrides(0) + " " + overrides(1));
        say(resources("a", "b", false));
        say(resources("bad a", "bad b", false));
        say(resources("a", "bad b", true));
        say(resources("a", "", true));
        rethrow(false);
        for (Object o : new Object[] {"Aa", "BB", "中文", 1}) say(switches(o));

        second:
        outer:
        for (long i : Arrays.asList(1, 2, 3, 4)) {
            int j = 0;
            do {
                synchronized (args) {
                    switch ((Character) (char) ('a' + j)) {
                        case 'a': continue;
                        case 'b': if (i == 1) continue outer; else break;
                        case 99: if (i == 3) break second;
                    }
                }
                say(i + ":" + j);
            } while (++j < 3);
        }
        say(Thread.holdsLock(args));
        block: {
            if (args.length == 0) break block;
            say("not reached");
        }
        Size size = null;
        try {
            switch (size) {
                case SMALL: say("small");
            }
        } catch (NullPointerException e) {
            say("null enum");
        }
        int[] items = {1, 2, 3};
        for (int item : items) {
            items = null;
            say(item);
        }
        assert items.length > 0 : "assertions are off";
    }
}
