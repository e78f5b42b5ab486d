import java.util.*;

/** Subclasses, colliding and reused keys, and mixed boxes, which cross between Go and Java. */
public class OddKeys {
    static class Counting extends HashMap<String, Integer> {
        int puts;

        private void grow() {
            throw new Error();
        }

        public Integer put(String k, Integer v) {
            puts++;
            return super.put(k, v);
        }
    }

    static class Key {
        int n;

        Key(int n) {
            this.n = n;
        }

        public int hashCode() {
            return 1;
        }

        public boolean equals(Object o) {
            if (n == 99) {
                throw new IllegalStateException("eq");
            }
            return ((Key) o).n == n;
        }
    }

    public static void main(String[] a) {
        Counting m = new Counting();
        for (int i = 0; i < 40; i++) {
            m.put("k" + i, i);
        }
        m.putAll(Collections.singletonMap("z", 1));
        System.out.println(m.puts + " " + m.size());
        Set<Key> s = new HashSet<>();
        for (int i = 0; i < 90; i++) {
            s.add(new Key(i % 50));
        }
        for (int i = 0; i < 45; i++) {
            s.remove(new Key(i));
        }
        System.out.println(s.size());
        try {
            s.contains(new Key(99));
        } catch (IllegalStateException e) {
            System.out.println(e);
        }
        Key k =
                new Key(1) {
                    public int hashCode() {
                        return n;
                    }
                };
        Map<Key, Integer> r = new HashMap<>();
        for (int i = 0; i < 30; i++) {
            k.n = i;
            r.put(k, i);
        }
        System.out.println(r.values());
        Double[] d = {1.0, Double.NaN, -0.0, 0.0, -3.0};
        Arrays.sort(d);
        Character[] c = {'b', '\uffff', 'a'};
        Arrays.sort(c);
        Float[] f = {2f, -1f};
        Arrays.sort(f);
        Boolean[] b = {true, false};
        Arrays.sort(b);
        System.out.println(Arrays.deepToString(new Object[] {d, f, b}) + (int) c[2]);
        try {
            Arrays.sort(new Object[] {1, 2L});
        } catch (ClassCastException e) {
            System.out.println(e);
        }
        try {
            Arrays.sort(new String[] {"a", null});
        } catch (NullPointerException e) {
            System.out.println(e);
        }
        LinkedHashMap<String, Integer> l = new LinkedHashMap<>(m);
        Map<String, Integer> l2 = (Map<String, Integer>) l.clone();
        l2.put("q", 1);
        System.out.println(l2.keySet().toString().hashCode() + " " + l.size());
        List raw = new ArrayList();
        raw.add(2);
        raw.add(1);
        Collections.sort(raw);
        System.out.println(raw + " " + new TreeMap<>(m).tailMap("k8"));
    }
}
