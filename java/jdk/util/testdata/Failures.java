import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** The exceptions that collections throw, with their messages. */
public class Failures {
    static void attempt(Runnable action) {
        try {
            action.run();
            System.out.println("ok");
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    static void changeWhileIterating(Collection<Integer> c) {
        Collections.addAll(c, 1, 2, 3, 4);
        System.out.println(c.getClass().getSimpleName());
        attempt(
                () -> {
                    for (int x : c) {
                        if (x == 1) {
                            c.add(9);
                        }
                    }
                });
        attempt(
                () -> {
                    for (int x : c) {
                        if (x == 4) {
                            c.remove(x);
                        }
                    }
                });
        attempt(() -> c.iterator().remove());
        attempt(() -> c.add(null));
        c.clear();
        attempt(() -> c.iterator().next());
    }

    public static void main(String[] args) {
        List<Collection<Integer>> all =
                Arrays.asList(
                        new ArrayList<>(),
                        new LinkedList<>(),
                        new Vector<>(),
                        new ArrayDeque<>(),
                        new PriorityQueue<>(),
                        new HashSet<>(),
                        new LinkedHashSet<>(),
                        new TreeSet<>(),
                        new CopyOnWriteArrayList<>(),
                        ConcurrentHashMap.newKeySet());
        all.forEach(Failures::changeWhileIterating);
        List<String> two = Arrays.asList("a", "b");
        for (List<String> list :
                Arrays.asList(
                        new ArrayList<>(two),
                        new LinkedList<>(two),
                        new Vector<>(two),
                        two,
                        Collections.unmodifiableList(new ArrayList<>(two)),
                        Collections.<String>emptyList(),
                        Collections.singletonList("a"),
                        new ArrayList<>(two).subList(0, 1))) {
            System.out.println(list);
            attempt(() -> list.get(2));
            attempt(() -> list.get(-1));
            attempt(() -> list.set(2, "x"));
            attempt(() -> list.add(5, "x"));
            attempt(() -> list.remove(2));
            attempt(() -> list.subList(1, 7));
            attempt(() -> list.subList(1, 0));
            attempt(() -> list.remove("z"));
            attempt(() -> list.sort(null));
            attempt(() -> list.clear());
        }
        attempt(() -> new ArrayList<String>(-1));
        attempt(() -> new HashMap<String, String>(-1));
        attempt(() -> new HashMap<String, String>(1, 0));
        attempt(() -> new Stack<String>().pop());
        attempt(() -> new LinkedList<String>().getFirst());
        attempt(() -> new TreeMap<String, String>().firstKey());
        attempt(() -> new TreeMap<String, String>().get(null));
        attempt(() -> new TreeSet<Object>().add(new Failures()));
        attempt(() -> Arrays.sort(new Object[] {new Failures(), new Failures()}));
        attempt(() -> new Hashtable<String, String>().put("a", null));
        attempt(() -> Collections.max(new ArrayList<String>()));
        attempt(() -> ((ArrayList<String>) two).size());
        attempt(() -> ((List<String>) new HashMap<String, String>().values()).size());
        attempt(() -> ((List<String>) new HashMap<String, String>().keySet()).size());
        attempt(() -> ((ArrayList<String>) new ArrayList<>(two).subList(0, 1)).size());
        attempt(() -> System.out.println(((String[]) new ArrayList<>(two).toArray()).length));
        Map<String, Integer> map = new TreeMap<>(Collections.singletonMap("a", 1));
        Map<String, Integer> frozen = Collections.unmodifiableMap(map);
        attempt(() -> frozen.put("b", 2));
        attempt(() -> frozen.clear());
        attempt(() -> frozen.entrySet().iterator().next().setValue(2));
        attempt(() -> frozen.keySet().remove("z"));
        attempt(() -> map.keySet().add("b"));
        attempt(() -> new TreeMap<>(map).firstEntry().setValue(3));
        attempt(() -> Optional.empty().get());
        attempt(() -> OptionalInt.empty().getAsInt());
        attempt(() -> new Random().nextInt(0));
        attempt(
                () -> {
                    List<String> list = new ArrayList<>(two);
                    List<String> part = list.subList(0, 1);
                    list.add("c");
                    part.size();
                });
        attempt(
                () -> {
                    Map<String, Integer> m = new HashMap<>(map);
                    m.forEach((k, v) -> m.put(k + k, v));
                });
    }
}
