package org.apache.hadoop.util;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/** Chooses one of several programs by the first argument. */
public class ProgramDriver {
    private final Map<String, Class<?>> programs = new TreeMap<>();
    private final Map<String, String> descriptions = new TreeMap<>();

    public void addClass(String name, Class<?> mainClass, String description) throws Throwable {
        programs.put(name, mainClass);
        descriptions.put(name, description);
    }

    public int run(String[] args) throws Throwable {
        if (args.length == 0 || !programs.containsKey(args[0])) {
            System.out.println(args.length == 0 ? "An example program must be given as the first argument."
                                                : "Unknown program '" + args[0] + "' chosen.");
            System.out.println("Valid program names are:");
            for (Map.Entry<String, String> program : descriptions.entrySet()) {
                System.out.println("  " + program.getKey() + ": " + program.getValue());
            }
            return -1;
        }
        callMain(programs.get(args[0]), Arrays.copyOfRange(args, 1, args.length));
        return 0;
    }

    public void driver(String[] args) throws Throwable {
        if (run(args) == -1) {
            System.exit(-1);
        }
    }
}
