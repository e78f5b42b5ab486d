package vfs_test

import (
	"errors"
	"os"
	"path"
	"testing"

	"github.com/mrplay/mrplay/engine/vfs"
)

// home returns a folder that holds the named files, each with its name as its text.
func home(t *testing.T, names ...string) string {
	root := vfs.FromOS(t.TempDir())
	for _, name := range names {
		must(t, os.MkdirAll(vfs.ToOS(path.Dir(root+"/"+name)), 0o777), os.WriteFile(vfs.ToOS(root+"/"+name), []byte(name), 0o666))
	}
	return root
}

func link(t *testing.T, target, name string) {
	if err := os.Symlink(target, vfs.ToOS(name)); err != nil {
		t.Skip("no symbolic links here:", err)
	}
}

func wantFile(t *testing.T, name, want string) {
	t.Helper()
	if got, err := os.ReadFile(vfs.ToOS(name)); err != nil || string(got) != want {
		t.Errorf("%s holds %q, want %q: %v", name, got, want, err)
	}
}

func TestAJobStaysWithinReach(t *testing.T) {
	root := home(t, "job/own", "job2/other", "private/grades", "data/in", "job/"+vfs.TrashDir+"/old")
	link(t, "../private", root+"/job/folder-link")
	link(t, "../private/grades", root+"/job/file-link")
	link(t, "../private/new", root+"/job/dangling")
	link(t, vfs.TrashDir, root+"/job/trash-link")
	link(t, "endless/below", root+"/job/endless")
	disk := vfs.NewDisk(root+"/job", root+"/data")
	for _, name := range []string{"", "/job2/other", "/private/grades", "/private/new", "/job/folder-link/grades", "/job/folder-link/new",
		"/job/file-link", "/job/dangling", "/job/endless", "/job/" + vfs.TrashDir + "/old", "/job/.MRPLAY-TRASH", "/job/trash-link/old"} {
		_, stat := disk.Stat(root + name)
		_, list := disk.List(root + name)
		_, open := disk.Open(root + name)
		_, create := disk.Create(root + name)
		for i, err := range []error{stat, list, open, create, appendTo(disk, root+name, "x"), disk.Mkdirs(root + name + "/below")} {
			if !errors.Is(err, vfs.ErrOutOfReach) {
				t.Errorf("%s, operation %d: got %v", name, i, err)
			}
		}
	}
	for i, err := range []error{disk.Remove(root + "/job/folder-link/grades"), disk.Rename(root+"/job/own", root+"/private/own"),
		disk.Rename(root+"/private/grades", root+"/job/grades")} {
		if !errors.Is(err, vfs.ErrOutOfReach) {
			t.Errorf("operation %d: got %v", i, err)
		}
	}
	must(t, disk.Remove(root+"/job/folder-link")) // the link, not the folder
	wantFile(t, root+"/private/grades", "private/grades")
	if got := contents(t, disk, root+"/data"); got != "in=data/in" {
		t.Error(got)
	}
}

func TestAGlobOpensOnlyWhatItMatches(t *testing.T) {
	root := home(t, "job/own", "logs/may/a.log", "logs/may/notes", "logs/other")
	disk := vfs.NewDisk(root+"/job", root+"/logs/*/*.log")
	if matches, _, err := vfs.Glob(disk, root+"/job", "../logs/*/*.log"); err != nil || len(matches) != 1 || !disk.Reaches(matches[0].Path) {
		t.Error(matches, err)
	}
	if disk.Reaches(root+"/logs/may/notes") || disk.Reaches(root+"/logs/may") {
		t.Error("more than the match is in reach")
	}
	if listed, err := disk.List(root + "/logs/may"); err != nil || len(listed) != 1 {
		t.Error(listed, err)
	}
}

func TestNothingOldIsDestroyed(t *testing.T) {
	root := home(t, "input/a", "overwritten", "replaced", "moved", "deep/overwritten")
	disk, trash, logged := vfs.NewDisk(root), root+"/"+vfs.TrashDir, 0
	disk.Trashed = func(string, string) { logged++ }
	must(t, disk.Remove(root+"/input"), // what a driver does first when its arguments are swapped
		vfs.WriteFile(disk, root+"/overwritten", []byte("new")), vfs.WriteFile(disk, root+"/deep/overwritten", nil),
		vfs.WriteFile(disk, root+"/made/x", nil), disk.Rename(root+"/made/x", root+"/replaced"),
		disk.Rename(root+"/moved", root+"/made/moved"), disk.Remove(root+"/made"),
		vfs.WriteFile(disk, root+"/scratch/x", nil), vfs.WriteFile(disk, root+"/scratch/x", nil), disk.Remove(root+"/scratch"))
	for name, want := range map[string]string{"input/a": "input/a", "overwritten": "overwritten",
		"overwritten.2": "deep/overwritten", "replaced": "replaced", "made/moved": "moved"} {
		wantFile(t, trash+"/"+name, want)
	}
	if got := contents(t, disk, root); logged != 5 || got != "deep/overwritten= overwritten=new replaced=" {
		t.Errorf("%d were trashed, and the job sees %s", logged, got)
	}
}

func TestDeletingTheWorkingDirectoryKeepsTheTrash(t *testing.T) {
	root := home(t, "job/input/a", "beside")
	must(t, vfs.NewDisk(root+"/job", root).Remove(root))
	wantFile(t, root+"/job/"+vfs.TrashDir+"/input/a", "job/input/a")
	wantFile(t, root+"/job/"+vfs.TrashDir+"/beside", "beside")
}

func TestATrashThatIsALinkIsNotFollowed(t *testing.T) {
	root := home(t, "job/note", "private/x")
	link(t, "../private", root+"/job/"+vfs.TrashDir)
	if err := vfs.NewDisk(root + "/job").Remove(root + "/job/note"); err == nil {
		t.Error("the file was moved out of reach")
	}
	wantFile(t, root+"/job/note", "job/note")
}
