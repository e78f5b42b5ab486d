package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Input paths are missing. */
public class InvalidInputException extends IOException {
    public InvalidInputException(List<IOException> problems) {
        super(messages(problems));
    }

    private static String messages(List<IOException> problems) {
        List<String> messages = new ArrayList<>();
        for (IOException problem : problems) {
            messages.add(problem.getMessage());
        }
        return String.join("\n", messages);
    }
}
