import java.io.*;
import java.util.*;

public class ScannerExamples {
    interface Attempt {
        Object run() throws Exception;
    }

    static void show(Attempt attempt) {
        try {
            System.out.println(attempt.run());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) throws IOException {
        Scanner s = new Scanner("  12 -3.5e2 1,234 TRUE 99999999999 word\r\nrest of line\n\n7\n");
        show(() -> s.nextInt() + " " + s.hasNextInt() + " " + s.nextDouble() + " " + s.nextLong() + " " + s.nextBoolean());
        show(() -> s.nextInt());
        show(() -> s.nextBigInteger());
        show(() -> s.nextDouble());
        show(() -> s.next() + "|" + s.nextLine() + "|" + s.findInLine("o.") + "|" + s.nextLine() + "|" + s.nextLine() + "|" + s.nextByte() + s.hasNext() + s.hasNextLine());
        show(() -> s.next());
        show(() -> s.nextLine());
        s.close();
        show(() -> s.hasNext());
        for (String delimiter : new String[] {",", "\\s*,\\s*", "", "\\A", "\\Z", ",|\n"}) {
            List<String> tokens = new ArrayList<>();
            new Scanner(new StringReader(",a , b,,c\nd,")).useDelimiter(delimiter).forEachRemaining(tokens::add);
            System.out.println(tokens);
        }
        StringBuilder many = new StringBuilder();
        for (int i = 0; i < 2000; i++) {
            many.append(i).append(i % 7 == 0 ? "\r\n" : "  ");
        }
        long sum = 0;
        for (Scanner numbers = new Scanner(new ByteArrayInputStream(many.toString().getBytes())); numbers.hasNextInt(); ) {
            sum += numbers.nextInt();
        }
        for (Scanner lines = new Scanner(new StringReader(many.toString())); lines.hasNextLine(); ) {
            sum = sum * 3 + lines.nextLine().length();
        }
        System.out.println(sum + " " + new Scanner(many.toString()).useDelimiter("\\A").next().length());

        Properties defaults = new Properties();
        defaults.setProperty("fallback", "yes");
        Properties p = new Properties(defaults);
        p.load(new ByteArrayInputStream("# note\n a = 1 \nb:2\nc 3\nlong=x\\\n   y\nkey\\ 1=\\u4e2d\\t\nempty\n!no\nd==\u00e9".getBytes("UTF-8")));
        show(() -> p + " " + p.stringPropertyNames() + p.getProperty("fallback") + p.getProperty("none", "-"));
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        p.store(stored, "two\nlines");
        System.out.print(stored.toString().replaceAll("#.*\\d{4}\n", ""));
    }
}
