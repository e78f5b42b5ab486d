public class Systems {
    public static void main(String[] args) throws Exception {
        System.out.println(System.getProperty("file.separator") + System.getProperty("none", "fallback"));
        System.out.println(System.setProperty("hadoop.home.dir", "D:\\hadoop") + System.getProperty("hadoop.home.dir"));
        System.out.println(System.clearProperty("hadoop.home.dir") + System.getenv("MRPLAY_NONE"));
        Object o = new Object();
        System.out.println(o.toString().equals("java.lang.Object@" + Integer.toHexString(System.identityHashCode(o))));
        long start = System.nanoTime();
        while (System.nanoTime() - start < 1_000_000) {
            o = System.lineSeparator();
        }
        java.io.PrintStream out = System.out;
        java.io.ByteArrayOutputStream captured = new java.io.ByteArrayOutputStream();
        System.setOut(new java.io.PrintStream(captured));
        System.out.print("captured" + o);
        System.setOut(out);
        System.out.print(captured);
    }
}
