package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
)

// call sends a request with a JSON body, if there is one, and reads the JSON of its answer into another.
func (s *server) call(ctx context.Context, method, path, token, body string, into any) error {
	header := http.Header{"Content-Type": {"application/json"}}
	if token != "" {
		header.Set("Authorization", "Bearer "+token)
	}
	answer, _, err := s.fetch(ctx, method, s.url+path, header, body)
	if err != nil || into == nil {
		return err
	}
	return json.Unmarshal(answer, into)
}

func (s *server) fetch(ctx context.Context, method, url string, header http.Header, body string) ([]byte, http.Header, error) {
	request, err := http.NewRequestWithContext(ctx, method, url, strings.NewReader(body))
	if err != nil {
		return nil, nil, err
	}
	request.Header = header
	response, err := s.http.Do(request)
	if err != nil {
		return nil, nil, err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode >= http.StatusBadRequest {
		err = fmt.Errorf("%s %s: %s: %.200s", method, url, response.Status, answer)
	}
	return answer, response.Header, err
}

// metric reads one of Cheat's metrics.
func (s *server) metric(ctx context.Context, name string) (float64, error) {
	page, _, err := s.fetch(ctx, "GET", "http://"+s.metrics+"/metrics", http.Header{}, "")
	if err != nil {
		return 0, err
	}
	for line := range bytes.Lines(page) {
		if fields := strings.Fields(string(line)); len(fields) == 2 && fields[0] == name {
			return strconv.ParseFloat(fields[1], 64)
		}
	}
	return 0, fmt.Errorf("there is no metric %s", name)
}
