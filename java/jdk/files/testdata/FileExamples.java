import java.io.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;

public class FileExamples {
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

    static void delete(File file) {
        for (File child : file.isDirectory() ? file.listFiles() : new File[0]) {
            delete(child);
        }
        file.delete();
    }

    public static void main(String[] args) throws IOException {
        for (String name : new String[] {"a//b/", "/", "/a", "", "a/../b.txt", "D:\\data\\in.txt"}) {
            File file = new File(name);
            Path path = file.toPath();
            show(() -> file + "|" + file.getName() + "|" + file.getParent() + "|" + file.hashCode() + "|" + new File(file, "c") + "|" + path.getFileName()
                    + "|" + path.getNameCount() + "|" + path.normalize() + "|" + path.resolve("x") + "|" + path.resolveSibling("y") + "|" + path.endsWith("b"));
        }
        show(() -> Paths.get("/a/b").relativize(Paths.get("/a", "c", "d")) + " " + new File("/a b/c").toURI() + " " + Paths.get("/a b").toUri());
        File dir = new File("scratch/sub");
        File file = new File(dir, "a.txt");
        show(() -> new FileReader(file));
        show(() -> new FileWriter(file));
        show(() -> file.createNewFile());
        show(() -> dir.mkdir() + " " + dir.mkdirs() + " " + dir.mkdirs() + " " + file.createNewFile() + " " + file.createNewFile() + " " + dir.delete());
        show(() -> new FileInputStream(dir));
        show(() -> new FileOutputStream(dir));
        show(() -> new FileInputStream(""));
        FileWriter writer = new FileWriter(file);
        writer.write("one\n");
        show(() -> file.length());
        writer.close();
        try (PrintStream out = new PrintStream(new FileOutputStream(file, true), false, "GBK")) {
            out.println("\u4e2d");
        }
        FileInputStream in = new FileInputStream(file);
        show(() -> in.available() + " " + in.read() + " " + in.skip(3) + " " + in.read(new byte[9]) + " " + in.read());
        in.close();
        show(() -> in.read());
        show(() -> Files.readAllLines(file.toPath()));
        show(() -> Files.readAllLines(file.toPath(), java.nio.charset.Charset.forName("GBK")));
        show(() -> Files.readAllBytes(Paths.get("scratch/none")));
        Path other = Files.write(Paths.get("scratch", "b.txt"), Arrays.asList("x", "y"));
        Files.write(other, "z".getBytes(), StandardOpenOption.APPEND);
        show(() -> Files.lines(other).collect(Collectors.joining("+")) + Files.size(other));
        show(() -> Files.copy(other, file.toPath()));
        show(() -> Files.copy(other, file.toPath(), StandardCopyOption.REPLACE_EXISTING) + " " + new Scanner(file).nextLine());
        show(() -> file.renameTo(new File(dir, "c.dat")) + " " + file.exists() + Arrays.toString(dir.list((d, n) -> n.endsWith(".dat"))) + file.list());
        show(() -> Files.walk(Paths.get("scratch")).sorted().collect(Collectors.toList()));
        show(() -> Files.deleteIfExists(dir.toPath()));
        delete(dir.getParentFile());
        show(() -> dir.exists());
    }
}
