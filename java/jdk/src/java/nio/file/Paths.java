package java.nio.file;

import java.io.File;
import java.net.URI;

/** Makes paths. */
public final class Paths {
    private Paths() {}

    public static Path get(String first, String... more) {
        String path = first;
        for (String name : more) {
            path = path.isEmpty() ? name : path + "/" + name;
        }
        return new Path(path);
    }

    public static Path get(URI uri) {
        if (uri.getScheme() == null) {
            throw new IllegalArgumentException("Missing scheme");
        }
        return new File(uri).toPath();
    }
}
